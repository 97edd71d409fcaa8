name: Modifiers from Alpha Dawn
kind: assumption
beside: [other-modifiers, collections/attack_modifiers]
book: It sends you to Alpha Dawn and Knight Hawks for range, aim and the rest, and prints none of them.
ruling: We use Alpha Dawn's figures, as given in a fan transcription at championsoftheempire.com.
why: Few attacks can be worked out without them. If your copy differs, enter its figure as another modifier.
