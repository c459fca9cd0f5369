"""Updates from Telegram, by polling or a webhook, into requests in the inbox."""
