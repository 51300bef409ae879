from escapement.commands import main

main()
