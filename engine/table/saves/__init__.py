"""What is kept in `nvm`: the game, the choices and the layout."""
