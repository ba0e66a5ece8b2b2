title: Dusk
about: Quiet olive and amber
backdrop: dusk.jpg
