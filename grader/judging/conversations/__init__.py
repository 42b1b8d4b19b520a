"""These modules judge a conversation, in which each typed line gets a reply of its own."""
