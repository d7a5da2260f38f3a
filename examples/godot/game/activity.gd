@abstract
extends Node
# One of the things to do in the valley. It is a child of the game, and handles its own keys.

const Valley := preload("valley.gd")

# Metres within which the player can touch something.
const REACH := 4.0

@onready var game: Valley = get_parent()
@onready var wildlife: VeldWorld3D = $"../Wildlife"
@onready var actor: VeldActor3D = $"../Hunter/VeldActor3D"


# What the player could do here, or nothing.
@abstract func hint() -> String


# Does what E does here. Returns whether that was anything.
@abstract func use() -> bool


func name_of(animal: VeldAnimal) -> String:
	return wildlife.get_species_id(animal.species).replace("_", " ")
