"""`python -m tablee.server.openapi` prints the OpenAPI description. It needs no database and no game."""

import json

from tablee.server.api.routes import description

if __name__ == "__main__":
    print(json.dumps(description(), indent=2))
