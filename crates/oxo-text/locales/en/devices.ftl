### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Others can join through { $url }, with the link that "Invite" gives. The address above holds the pairing secret: keep it to yourself.
web-error-still-paired = The pairing secret could not be replaced, so the old link still works: { $detail }
web-pair = Pair a device
web-pair-how = Scan the code with your own phone, or open the link there. It can then do all that you can here, even delete saved games, so give it to nobody else. For a friend, use Invite.
web-pair-loopback = For now no other device can connect. Stop the server and start it like this:
web-pair-revoke = Unpair the others
web-pair-revoke-question = Unpair every other device?
web-pair-revoked = The others are unpaired. This is the new link.
web-pair-refused = This pairing link is incomplete, or has been revoked. Get a new one from "Pair a device" on the computer that runs oxo.
web-stranger = This device has no access yet. To join a friend's game you need an invitation: ask them for the link that "Invite" gives. If oxo is yours, open the address that oxo web printed on the computer where it runs, press "Pair a device", and scan the code.
