"""The game and nothing else: cards, rules, the shoe and the round."""
