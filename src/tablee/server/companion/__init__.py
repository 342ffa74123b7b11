"""The companion on the server: sittings, their phones and photos, set-up sheets and the rules look-up."""
