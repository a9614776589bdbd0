"""What a player keeps: balances, records, history and the save format."""
