from golfcore.cli import main

main(prog_name="golf")
