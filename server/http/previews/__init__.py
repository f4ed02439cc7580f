"""What a messenger shows for a link: a title, a sentence and a picture of the board."""
