from sjorovaron.cli import main

if __name__ == "__main__":  # the bots' worker processes read this file too, and not as part of the package
    main()
