# Numbers its cells from 0, starts a move again after any mistake, saves only when told to, and has a clock.
BASE=0
SALUDO=reloj
reloj() {
    while :; do printf '\0337\033[1;70H%(%T)T\0338' -1; sleep 1; done &
    trap "kill $!" EXIT
}

humano() {
    while :; do
        if ((n >= 6)); then
            read -r -e -p "Origen (0-8): " de && de=$((de + 1))
            movible "$de" || continue
        fi
        read -r -e -p "Destino (0-8): " a && a=$((a + 1))
        destino_valido "$a" && return
    done
}

configurar() {
    while echo "[1] Comienzo  [2] Ficha central  [3] Fichero  [4] Guardar  [0] Salir sin guardar" && read -r o; do
        case $o in
        1) read -r -p "= " COMIENZO ;;
        2) FICHACENTRAL=$((3 - FICHACENTRAL)) ;;
        3) read -r -p "= " ESTADISTICAS ;;
        4) guardar; return ;;
        0) cargar; return ;;
        esac
    done
}

mostrar() {
    echo "$partidas $movimientos $segundos $divisor" >/tmp/cifras.$$
    awk '{ print "Partidas", $1; print "Movimientos", $2 / $4; print "Segundos", $3 / $4, "de", $3 }' /tmp/cifras.$$
    rm /tmp/cifras.$$
    printf '%s %s\n' "Menor tiempo" "$corta" "Mayor tiempo" "$larga" "Menor longitud" "$menos" "Mayor longitud" "$mas"
    echo "Centro: $veces/$min_m"
}

principal "$@"
