"""Run pathviz from a checkout: ``python main.py --help``. The Windows programs start here too."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # a frozen program starts itself again to run a student's search

    from pathviz.cli import main

    raise SystemExit(main())
