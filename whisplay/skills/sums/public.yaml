intents:
  calculate: qa_maths calculator
  convert: qa_maths measurement_conversion
