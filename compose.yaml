services:
  chartagon:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
    volumes:
      - data:/data
    read_only: true
    restart: unless-stopped
    # Docker would restart it after a fault that needs mending, and spend the day's logins.
    command: [run, --stand-by]
    # The bot takes up to 15 seconds to finish what is in flight.
    stop_grace_period: 20s

volumes:
  data:
