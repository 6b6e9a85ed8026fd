### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Els altres s'hi poden unir a través de { $url }, amb l'enllaç que dona «Convida». L'adreça de dalt porta el secret de vinculació: no la comparteixis.
web-error-still-paired = No s'ha pogut canviar el secret de vinculació, així que l'enllaç anterior encara serveix: { $detail }
web-pair = Vincula un dispositiu
web-pair-how = Escaneja el codi amb el teu mòbil, o obre-hi l'enllaç. Podrà fer tot el que fas aquí, fins i tot esborrar partides desades, així que no el donis a ningú. Per a un amic, fes servir Convida.
web-pair-loopback = De moment cap altre dispositiu s'hi pot connectar. Atura el servidor i engega'l així:
web-pair-revoke = Desvincula els altres
web-pair-revoke-question = Vols desvincular tots els altres dispositius?
web-pair-revoked = Els altres estan desvinculats. Aquest és l'enllaç nou.
web-pair-refused = Aquest enllaç de vinculació és incomplet o s'ha anul·lat. Aconsegueix-ne un altre amb «Vincula un dispositiu» a l'ordinador que executa oxo.
web-stranger = Aquest dispositiu encara no té accés. Per unir-te a la partida d'un amic et cal una invitació: demana-li l'enllaç que dona «Convida». Si oxo és teu, obre l'adreça que ha mostrat oxo web a l'ordinador on s'executa, prem «Vincula un dispositiu» i escaneja el codi.
