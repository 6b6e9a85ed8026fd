# Takes single keys with no Enter, has a menu of settings with letters, and writes decimals with a comma.
TECLA="-n 1"

humano() {
    while ((n >= 6)) && ! movible "$de"; do read -r -n 1 -p $'\n¿Qué ficha mueves? ' de; done
    until destino_valido "$a"; do read -r -n 1 -p $'\n¿Adónde? ' a; done
    echo
}

configurar() {
    while printf '\nC) Comienzo\nF) Ficha central\nE) Estadísticas\nS) Volver\n' && read -r -n 1 -p '> ' o; do
        case $o in
        C) read -r -n 1 -p $'\nNuevo valor: ' COMIENZO ;;
        F) read -r -n 1 -p $'\nNuevo valor: ' FICHACENTRAL ;;
        E) read -r -e -p $'\nNuevo valor: ' ESTADISTICAS ;;
        S) echo && return ;;
        esac
        guardar
    done
}

coma() { printf '%d,%02d' $(($1 / $2)) $(($1 * 100 / $2 % 100)); }

mostrar() {
    echo "Partidas jugadas........:$partidas"
    echo "Longitud media..........:$(coma $movimientos $divisor)"
    echo "Duración media..........:$(coma $segundos $divisor)"
    echo "Duración total..........:$segundos"
    printf '%s\n  %s\n' "Más rápida" "$corta" "Más lenta" "$larga" "Con menos turnos" "$menos" "Con más turnos" "$mas"
    printf 'Ocupación de la posición central (5)\n  %s %%\n' "$(coma $((100 * veces)) $min_m)"
}

principal "$@"
