add_subdirectory(state)
add_subdirectory(ui)
add_subdirectory(cli)
