"""The ways of arranging the rooms of one floor. Each makes one try, which may raise `NoFit`."""
