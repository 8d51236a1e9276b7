"""The Space's entry point. `scriptio hub export` puts the package beside it."""

from scriptio.demo.app import launch

if __name__ == "__main__":
    launch(host=None)
