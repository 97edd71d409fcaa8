name: The Languages table
beside: [rules/languages]
text: |
  The table of common and exotic languages is marked as work in progress. Use those of your campaign.
