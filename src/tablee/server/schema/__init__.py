"""Every body that crosses the wire. The OpenAPI description, and so the client's types, follow from these.

Texts are in the language asked for with `lang`, except the `detail` of a problem, which is English.
"""
