### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Otros pueden unirse a través de { $url }, con el enlace que da «Invitar». La dirección de arriba lleva el secreto de vinculación: no la compartas.
web-error-still-paired = No se ha podido cambiar el secreto de vinculación, así que el enlace anterior aún sirve: { $detail }
web-pair = Vincular un dispositivo
web-pair-how = Escanea el código con tu móvil, o abre allí el enlace. Podrá hacer todo lo que haces aquí, incluso borrar partidas guardadas, así que no se lo des a nadie. Para un amigo, usa Invitar.
web-pair-loopback = Por ahora ningún otro dispositivo puede conectarse. Detén el servidor e inícialo así:
web-pair-revoke = Desvincular los demás
web-pair-revoke-question = ¿Desvincular todos los demás dispositivos?
web-pair-revoked = Los demás están desvinculados. Este es el enlace nuevo.
web-pair-refused = Este enlace de vinculación está incompleto o se ha anulado. Consigue otro con «Vincular un dispositivo» en el ordenador que ejecuta oxo.
web-stranger = Este dispositivo aún no tiene acceso. Para unirte a la partida de un amigo necesitas una invitación: pídele el enlace que da «Invitar». Si oxo es tuyo, abre la dirección que mostró oxo web en el ordenador donde se ejecuta, pulsa «Vincular un dispositivo» y escanea el código.
