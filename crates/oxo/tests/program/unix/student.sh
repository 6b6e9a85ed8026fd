#!/bin/bash
# A correct answer to the shell assignment, less its game. The tests plant faults in it.
fallo() {
    echo -e "\033[31mError en oxo.cfg: $1\033[0m"
    sleep 30
    exit 1
}

if [ "$1" = -g ]; then
    echo "Grupo 12"
    exit
fi
[ -f oxo.cfg ] || fallo "no existe"
grep -q '^COMIENZO=[123]$' oxo.cfg || fallo COMIENZO
grep -q '^FICHACENTRAL=[12]$' oxo.cfg || fallo FICHACENTRAL
registro=$(sed -n 's/^ESTADISTICAS=//p' oxo.cfg)

estadisticas() {
    partidas=$(wc -l <"$registro")
    total=$(awk -F'|' '{ total += $6 } END { print total + 0 }' "$registro")
    echo "Partidas: $partidas, segundos: $total"
}

while true; do
    clear
    printf '\033[1;33mC)\033[0mCONFIGURACIÓN\nJ)JUGAR\nE)ESTADÍSTICAS\nS)SALIR\n'
    read -r -p '“OXO”. Introduzca una opción >> ' opcion
    case $opcion in
    E | e) estadisticas ;;
    S | s) exit ;;
    esac
    echo "Pulse INTRO para continuar"
    read -r nada
done
