name: The Draft table
beside: [draft]
text: |
  The book does not say which careers draft people, or how one is picked. The GM chooses.
