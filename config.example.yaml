# bunchbot setup writes config.yaml. Copy into it any of these keys: all are optional.

# From the Bot page of your application at https://discord.com/developers/applications.
# The environment variable DISCORD_TOKEN overrides it. With neither, Bunchbot starts its demo.
token:

# The SQLite file for games and results. By default it is in your user's data directory.
# A relative path starts from this file's folder.
# database: bunchbot.db

# A finished game's replay is deleted after this many days. Its result is always kept.
# keep_replays_days: forever

# Keeps slurs and obscenities off the boards.
family_filter: true

# More languages, besides English, Spanish and French. See docs/hosts/languages.md.
# languages:
#   de:
#     name: German
#     words: /usr/share/dict/ngerman
#     spellings: {Ä: AE, Ö: OE, Ü: UE}

# The folder of a WordNet 3 database, for /define. The usual places are searched by default.
# wordnet: /usr/share/wordnet

# The model that sorts a review, most doubtful first: a name on the Hugging Face hub, a folder, or off.
# It needs the advice extra, and is downloaded when a game first needs it.
# relatedness_model: Xenova/all-MiniLM-L6-v2

# The live table, a touch page on the same games. Off unless a port is set. See docs/hosts/live-table.md.
# web_port: 8080
# web_host: 127.0.0.1
# The HTTPS address of the proxy or tunnel that leads to that port.
# web_url: https://example.org/
# Opens the page inside Discord, as an Activity. DISCORD_CLIENT_SECRET overrides it.
# client_secret:

# Serves /metrics, for Prometheus, and /health. Off unless a port is set.
# metrics_port: 9464
# metrics_host: 127.0.0.1

# debug, info, warning or error.
log_level: info
