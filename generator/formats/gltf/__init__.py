"""Binary glTF: the container, its nodes as a rig, and skinned figures."""
