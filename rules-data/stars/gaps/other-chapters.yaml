name: The other chapters
aliases: [Equipment, Ship combat]
beside: [attribute-scores]
text: |
  We have only the book's chapter on characters. Its index also names Introduction, Setting, Equipment, Known Space,
  Government, People, Ship Combat/Flight, Ship Gear, Ship Plans and Files. The GM supplies whatever those cover.
