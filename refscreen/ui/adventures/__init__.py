"""The dialogs that export and import an adventure."""
