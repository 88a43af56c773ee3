"""The screens with a Puzzler on the table: the try, the sides, Steals, the Reader and the turned card."""
