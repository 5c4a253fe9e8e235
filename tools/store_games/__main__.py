from tools.store_games.writing import main

main()
