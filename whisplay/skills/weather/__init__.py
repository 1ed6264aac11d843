"""The weather, from Open-Meteo: a skill, and a tool for the model."""
