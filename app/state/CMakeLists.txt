# All that the two programs know, with no widget.
add_subdirectory(worker)
add_subdirectory(files)
add_subdirectory(editor)
add_subdirectory(storage)
add_subdirectory(session)
add_subdirectory(lessons)
add_subdirectory(comparison)
add_subdirectory(inspection)
