"""How both kinds of Setanagrams look in Discord."""
