# Asks for a row and a column, calls whoever starts player 1, and goes back to the menu after each change.
anotar() { jugada+=${jugada:+:}$((n % 2 ? 1 : 2)).$de.$a; }

pedir() {
    read -r -p "$1, fila: " f && read -r -p "$1, columna: " c
    printf -v "$2" %s $((3 * f + c - 3))
}

humano() {
    while ((n >= 6)) && ! movible "$de"; do pedir "Desde" de; done
    until destino_valido "$a"; do pedir "Hasta" a; done
}

configurar() {
    printf '1 - Quién comienza\n2 - Regla central\n3 - Ruta del log\n' && read -r -p "Opción: " o
    case $o in
    1) read -r -p "Valor: " COMIENZO ;;
    2) read -r -p "Valor: " FICHACENTRAL ;;
    3) read -r -p "Valor: " ESTADISTICAS ;;
    esac
    guardar
}

mostrar() {
    printf 'Partidas | Media mov. | Media tiempo | Total\n%8d | %10d | %(%T)T | %(%T)T\n' \
        "$partidas" $((movimientos / divisor)) $((segundos / divisor)) "$segundos"
    printf '%s\n' CORTA "$corta" LARGA "$larga" "MENOS MOV." "$menos" "MÁS MOV." "$mas" | more
    echo "Casilla 5 ocupada en $veces turnos"
}

principal "$@"
