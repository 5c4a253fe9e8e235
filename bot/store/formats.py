"""The version of the JSON documents in which tables are stored."""

#: Raise this, and migrate the stored documents, when an older release would misread new ones.
FORMAT = 2

#: Finds a running game that a newer release has stored. `format` is a document's first field, so
#: the GLOB spares parsing nearly every document.
FIND_NEWER_GAME = f"""
    SELECT id FROM tables
    WHERE live AND document NOT GLOB '{{"format":{FORMAT},*'
        AND iif(json_valid(document), json_extract(document, '$.format'), 0) > {FORMAT}
    LIMIT 1
"""
