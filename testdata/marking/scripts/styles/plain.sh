# Asks again until each answer is good, asks for the three settings in turn, and divides as whole numbers.
humano() {
    while ((n >= 6)) && ! movible "$de"; do read -r -p "Ficha que quiere mover: " de; done
    until destino_valido "$a"; do read -r -p "Casilla (1-9): " a; done
}

configurar() {
    read -r -p "COMIENZO (1, 2 o 3): " COMIENZO
    read -r -p "FICHACENTRAL (1 o 2): " FICHACENTRAL
    read -r -p "ESTADISTICAS (INTRO para mantener): " ruta
    ESTADISTICAS=${ruta:-$ESTADISTICAS}
    guardar
}

mostrar() {
    echo "Partidas: $partidas"
    echo "Media de movimientos: $((movimientos / divisor))"
    echo "Tiempo medio: $((segundos / divisor)) s. Tiempo total: $segundos s"
    printf '%s\n' "La más corta: $corta" "La más larga: $larga" "Menos movimientos: $menos" "Más movimientos: $mas"
    echo "Centro ocupado: $veces de $min_m"
}

principal "$@"
