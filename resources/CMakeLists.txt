inkling_library(resources)
# In the order of their names, which is then the order of the model's labels.
file(GLOB shapes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" shapes/*.shapes)
inkling_embed(inkling_resources shapes ${shapes})
inkling_embed(inkling_resources model model.safetensors)
inkling_embed(inkling_resources scorer scorer.safetensors)
inkling_embed(inkling_resources icon desktop/inkling.png)

inkling_library(programs programs.cpp)
foreach(name product chain attention addresses large exercise_1 exercise_2 exercise_3 exercise_4 exercise_5)
  inkling_embed(inkling_programs program_${name} programs/${name}.tpu)
endforeach()
