### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Els altres s'hi poden unir a través de { $url }, amb l'enllaç que dona «Convida».
web-cli-secret = L'enllaç dona accés a un navegador, que ho recorda. Els altres navegadors i els scripts necessiten el secret de { $path }
web-error-bad-code = { web-pair-code-refused }
web-error-still-paired = No s'ha pogut canviar el secret de vinculació, així que l'enllaç anterior encara serveix: { $detail }
web-pair = Vincula un dispositiu
web-pair-how = Escaneja el codi amb el teu mòbil, o obre-hi l'enllaç. Podrà fer tot el que fas aquí, fins i tot esborrar partides desades, així que no el donis a ningú. Per a un amic, fes servir Convida.
web-pair-loopback = De moment cap altre dispositiu s'hi pot connectar. Atura el servidor i engega'l així:
web-pair-revoke = Desvincula els altres
web-pair-revoke-question = Vols desvincular tots els altres dispositius?
web-pair-revoked = Els altres estan desvinculats. Aquest és l'enllaç nou.
web-pair-refused = Aquest enllaç de vinculació és incomplet o s'ha anul·lat.
web-pair-code-refused = Aquest enllaç ja s'ha fet servir o ha caducat.
web-no-access = Aquest navegador encara no té accés
web-no-access-friend = Per unir-te a la partida d'un amic et cal una invitació: demana-li l'enllaç que dona «Convida».
web-no-access-owner = Si oxo és teu, obre l'enllaç que ha mostrat oxo web, o el que dona «Vincula un dispositiu» en un navegador amb accés. O enganxa aquí el contingut del fitxer «pairing»: oxo web ha mostrat on és.
web-secret = Secret
web-secret-enter = Entra
web-secret-wrong = Aquest no és el secret d'aquest servidor.
