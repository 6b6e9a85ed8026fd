#!/bin/bash
# A correct answer to the shell assignment, less its dialogues. A file of styles/ follows it and ends with `principal`.
# The lines of bugs.tsv each plant one fault here.
LINEAS=(123 456 789 147 258 369 159 357)
BASE=1

fallo() {
    echo -e "\033[31mError en oxo.cfg: $1\033[0m"
    sleep 30
    exit 1
}

cargar() {
    [ -f oxo.cfg ] || fallo "no existe"
    local clave valor
    while IFS== read -r clave valor; do
        case $clave in COMIENZO | FICHACENTRAL | ESTADISTICAS) printf -v "$clave" %s "$valor" ;; esac
    done <oxo.cfg
    [[ $COMIENZO = [123] ]] || fallo COMIENZO
    [[ $FICHACENTRAL = [12] ]] || fallo FICHACENTRAL
    [ -n "$ESTADISTICAS" ] || fallo ESTADISTICAS
}

guardar() {
    printf 'COMIENZO=%s\nFICHACENTRAL=%s\nESTADISTICAS=%s\n' "$COMIENZO" "$FICHACENTRAL" "$ESTADISTICAS" >oxo.cfg
}

hay_raya() {
    local l
    for l in "${LINEAS[@]}"; do
        [ "${T[${l:0:1}]}${T[${l:1:1}]}${T[${l:2:1}]}" = "$1$1$1" ] && return 0
    done
    return 1
}

libre() { [[ $1 = [1-9] && ${T[$1]} = 0 ]]; }
destino_valido() { libre "$1"; }
movible() { [[ $1 = [1-9] && ${T[$1]} = "$turno" ]] && [ "$1$FICHACENTRAL" != 51 ]; }

ordenador() {
    while ((n >= 6)) && ! movible "$de"; do de=$((RANDOM % 9 + 1)); done
    until libre "$a"; do a=$((RANDOM % 9 + 1)); done
}

anotar() { jugada+=${jugada:+:}$turno.$((de ? de - 1 + BASE : 0)).$((a - 1 + BASE)); }

dibujar() {
    local marcas=(. X O) f
    clear
    for f in 1 4 7; do echo " ${marcas[T[f]]} ${marcas[T[f + 1]]} ${marcas[T[f + 2]]}"; done
    echo "Movimientos: $n"
}

jugar() {
    T=(0 0 0 0 0 0 0 0 0 0) n=0 primero=$COMIENZO inicio=$SECONDS
    jugada=
    [ "$COMIENZO" = 3 ] && primero=$((RANDOM % 2 + 1))
    turno=$primero
    while :; do
        de=0 a=0
        if [ "$turno" = 1 ]; then dibujar && humano; else ordenador; fi
        T[de]=0 T[a]=$turno n=$((n + 1))
        anotar
        hay_raya "$turno" && break
        turno=$((3 - turno))
    done
    printf -v fecha '%(%d-%m-%y)T' -1
    echo "Ha ganado el jugador $turno"
    echo "$$|$fecha|$primero|$FICHACENTRAL|$turno|$((SECONDS - inicio))|$n|$jugada" >>"$ESTADISTICAS"
}

# Sets the totals, the four special lines, and for how many of its moves the game with the fewest held the centre.
calcular() {
    local linea c m
    partidas=0 movimientos=0 segundos=0 min_t=999999 max_t=-1 min_m=999999 max_m=-1 ocupada=0 veces=0
    while read -r linea; do
        IFS='|' read -ra c <<<"$linea"
        partidas=$((partidas + 1)) segundos=$((segundos + c[5])) movimientos=$((movimientos + c[6]))
        ((c[5] < min_t)) && min_t=${c[5]} corta=$linea
        ((c[5] > max_t)) && max_t=${c[5]} larga=$linea
        ((c[6] < min_m)) && min_m=${c[6]} menos=$linea
        ((c[6] > max_m)) && max_m=${c[6]} mas=$linea
    done <"$ESTADISTICAS"
    divisor=$partidas
    IFS=: read -ra c <<<"${menos##*|}"
    for m in "${c[@]}"; do
        [[ $m = *.$((4 + BASE)) ]] && ocupada=1
        [[ $m = ?.$((4 + BASE)).? ]] && ocupada=0
        veces=$((veces + ocupada))
    done
}

menu() {
    clear
    printf '\033[1;33mC)\033[0mCONFIGURACIÓN\nJ)JUGAR\nE)ESTADÍSTICAS\nS)SALIR\n'
    read -r $TECLA -p '“OXO”. Introduzca una opción >> ' opcion || exit
    echo
}

pausa() {
    echo "Pulse INTRO para continuar"
    read -r nada
}

principal() {
    if [ "$1" = -g ]; then echo "Grupo 12" && exit; fi
    cargar
    ${SALUDO:-:}
    while :; do
        menu
        case $opcion in
        C | c) configurar ;;
        J | j) jugar ;;
        E | e) if [ -s "$ESTADISTICAS" ]; then calcular; mostrar; else echo "No hay partidas"; fi ;;
        S | s) exit ;;
        esac
        pausa
    done
}
