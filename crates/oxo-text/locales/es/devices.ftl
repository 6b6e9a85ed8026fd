### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Otros pueden unirse a través de { $url }, con el enlace que da «Invitar».
web-cli-secret = El enlace da acceso a un navegador, que lo recuerda. Los demás navegadores y los scripts necesitan el secreto de { $path }
web-error-bad-code = { web-pair-code-refused }
web-error-still-paired = No se ha podido cambiar el secreto de vinculación, así que el enlace anterior aún sirve: { $detail }
web-pair = Vincular un dispositivo
web-pair-how = Escanea el código con tu móvil, o abre allí el enlace. Podrá hacer todo lo que haces aquí, incluso borrar partidas guardadas, así que no se lo des a nadie. Para un amigo, usa Invitar.
web-pair-loopback = Por ahora ningún otro dispositivo puede conectarse. Detén el servidor e inícialo así:
web-pair-revoke = Desvincular los demás
web-pair-revoke-question = ¿Desvincular todos los demás dispositivos?
web-pair-revoked = Los demás están desvinculados. Este es el enlace nuevo.
web-pair-refused = Este enlace de vinculación está incompleto o se ha anulado.
web-pair-code-refused = Este enlace ya se ha usado o ha caducado.
web-no-access = Este navegador aún no tiene acceso
web-no-access-friend = Para unirte a la partida de un amigo necesitas una invitación: pídele el enlace que da «Invitar».
web-no-access-owner = Si oxo es tuyo, abre el enlace que mostró oxo web, o el que da «Vincular un dispositivo» en un navegador con acceso. O pega aquí el contenido del archivo «pairing»: oxo web mostró dónde está.
web-secret = Secreto
web-secret-enter = Entrar
web-secret-wrong = Ese no es el secreto de este servidor.
