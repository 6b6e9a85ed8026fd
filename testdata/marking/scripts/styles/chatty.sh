# Greets, asks for a name, pauses in the game, confirms each change, and pages its figures in minutes and seconds.
SALUDO=saludar
saludar() {
    read -r -s -p "*** O X O *** Pulse una tecla" -n 1
    read -r -p $'\nTu nombre: ' nombre
}

humano() {
    ((n == 1)) && read -r -p "He empezado yo. Pulsa INTRO"
    while ((n >= 6)) && ! movible "$de"; do echo "$nombre, elige una ficha tuya" && read -r de; done
    until destino_valido "$a"; do echo "$nombre, elige un hueco" && read -r a && sleep 2; done
}

configurar() {
    read -r -p "¿Quiere cambiar la configuración? (s/n) " o
    [ "$o" = s ] || return
    printf '¿Quién empieza?\n 1. Tú\n 2. Empieza la máquina\n 3. Al azar\n' && read -r COMIENZO
    printf '¿Se mueve la ficha central?\n 1. No\n 2. Sí\n' && read -r FICHACENTRAL
    echo "Nombre del registro:" && read -r ESTADISTICAS
    read -r -p "¿Guardar? (s/n) " o
    [ "$o" = s ] && guardar
}

reloj() { echo "$(($1 / 60)) min $(($1 % 60)) s"; }
ficha() {
    IFS='|' read -ra c <<<"$2"
    printf '%s\n Proceso: %s\n Central: %s\n Tiempo: %s\n Turnos: %s\n' "$1" "${c[0]}" "${c[3]}" "$(reloj "${c[5]}")" "${c[6]}"
    read -r -p "Pulsa INTRO para ver más"
}

mostrar() {
    echo "Has jugado $partidas partidas, de $((movimientos / divisor)) movimientos de media."
    echo "Tiempo: $(reloj $segundos) en total, y $(reloj $((segundos / divisor))) de media."
    ficha "La más breve" "$corta"; ficha "La más larga" "$larga"; ficha "La de menos turnos" "$menos"; ficha "La de más turnos" "$mas"
    echo "El centro estuvo ocupado el $((100 * veces / min_m))% de la partida."
}

principal "$@"
