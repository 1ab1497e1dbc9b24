// wasred keeps this variable from the commands that it starts, and tests that start them directly must too.
delete process.env.FORCE_COLOR;
