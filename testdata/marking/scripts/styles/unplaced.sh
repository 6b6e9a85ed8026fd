# Takes both cells of a move on one line, and leaves the placements out of its log, as the assignment's example does.
anotar() { ((de == 0)) || jugada+=${jugada:+:}$turno.$de.$a; }

humano() {
    if ((n < 6)); then
        until destino_valido "$a"; do read -r -p "Posición: " a; done
    else
        until movible "$de" && destino_valido "$a"; do read -r -p "Origen y destino: " de a; done
    fi
}

configurar() {
    for clave in ESTADISTICAS FICHACENTRAL COMIENZO; do read -r -p "$clave=" "$clave"; done
    guardar
}

mostrar() {
    cat "$ESTADISTICAS"
    echo "$partidas partidas; medias: $((movimientos / divisor)) mov., $((segundos / divisor)) s; total: $segundos s"
    printf '%s\n' "Mínimo tiempo: $corta" "Máximo tiempo: $larga" "Mínimo de mov.: $menos" "Máximo de mov.: $mas"
    echo "Veces en el centro: $veces"
}

principal "$@"
