"""The words of the game: chats, puzzles, actions, events and history."""
