@tool
@icon("../icons/actor.svg")
class_name VeldActor3D
extends VeldMember3D
## Someone whom animals notice. Make it a child of a player, a guard or a vehicle, anywhere in the scene.
##
## It faces its -Z. If there is a floor within its [member height] below it, that is where it stands.

## An animal's bite has landed. Veld keeps no health for an actor, so take [param damage] from your own.
signal bitten(animal: int, damage: float)

## What species' brains look for, besides [code]actor[/code]. Up to 8.
@export var tags := PackedStringArray(["player"]):
	set(value):
		tags = value
		_changed()
## 1 is an armed person, 0.3 a civilian and 0 a thing. Predators weigh it before they attack.
@export_range(0.0, 10.0, 0.05, "or_greater") var strength := 1.0:
	set(value):
		strength = value
		_changed()
## The share that it takes off the range at which it is seen. Raise it while the player crouches.
@export_range(0.0, 1.0, 0.01) var stealth := 0.0:
	set(value):
		stealth = value
		_changed()
## Half of its width.
@export_range(0.05, 5.0, 0.05, "suffix:m") var radius := 0.4:
	set(value):
		radius = value
		_changed()
## From its feet to the top of its head.
@export_range(0.1, 10.0, 0.05, "suffix:m") var height := 1.8:
	set(value):
		height = value
		_changed()
## If false, animals take no notice of it.
@export var perceptible := true:
	set(value):
		perceptible = value
		_changed()
## Whether animals near it are kept awake.
@export var anchor := true:
	set(value):
		anchor = value
		_changed()


func get_gizmo_lines() -> PackedVector3Array:
	var ring := _ring(Vector2.ONE * radius, 16)
	var nose := Vector3.FORWARD * (radius + 0.5)
	return _loop(ring, 0.0) + _loop(ring, height) + PackedVector3Array([Vector3.ZERO, nose, Vector3.ZERO, Vector3.UP * height])
