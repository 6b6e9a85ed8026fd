### `oxo web` on other devices: pairing, and proxies.

web-cli-public = Others can join through { $url }, with the link that "Invite" gives.
web-cli-secret = The link lets one browser in, which then remembers. Other browsers and scripts need the secret in { $path }
web-error-bad-code = { web-pair-code-refused }
web-error-still-paired = The pairing secret could not be replaced, so the old link still works: { $detail }
web-pair = Pair a device
web-pair-how = Scan the code with your own phone, or open the link there. It can then do all that you can here, even delete saved games, so give it to nobody else. For a friend, use Invite.
web-pair-loopback = For now no other device can connect. Stop the server and start it like this:
web-pair-revoke = Unpair the others
web-pair-revoke-question = Unpair every other device?
web-pair-revoked = The others are unpaired. This is the new link.
web-pair-refused = This pairing link is incomplete, or has been revoked.
web-pair-code-refused = This link has been used, or is too old.
web-no-access = This browser has no access yet
web-no-access-friend = To join a friend's game you need an invitation: ask them for the link that "Invite" gives.
web-no-access-owner = If oxo is yours, open the link that oxo web printed, or the one that "Pair a device" gives in a browser that has access. Or paste here what the file "pairing" holds: oxo web printed where it is.
web-secret = Secret
web-secret-enter = Enter
web-secret-wrong = That is not this server's secret.
