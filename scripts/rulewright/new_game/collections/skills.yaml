# A collection is a list of things. To add one, copy an entry and give it a new id.
name: Skills
singular: Skill
entries:
  climb:
    name: Climb
    summary: Get up walls, trees and cliffs.
  talk:
    name: Talk
    summary: Persuade, bargain or bluff.
