name: The other chapters
aliases: [Equipment, Ship combat]
beside: [attribute-scores]
text: |
  We have only the book's chapter on characters, and that is what these pages mean by "the book". Its index also names
  Introduction, Setting, Equipment, Known Space, Government, People, Ship Combat/Flight, Ship Gear, Ship Plans and Files.
  They may fill some of our gaps; without them, the GM does.
