models/wop_players/wren/l_skirt
{
	cull none
	{
		map models/wop_players/wren/l_skirt.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_cape
{
	cull none
	{
		map models/wop_players/wren/l_cape.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_skirt_red
{
	cull none
	{
		map models/wop_players/wren/l_skirt_red.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_cape_red
{
	cull none
	{
		map models/wop_players/wren/l_cape_red.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_skirt_blue
{
	cull none
	{
		map models/wop_players/wren/l_skirt_blue.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_cape_blue
{
	cull none
	{
		map models/wop_players/wren/l_cape_blue.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_skirt_violet
{
	cull none
	{
		map models/wop_players/wren/l_skirt_violet.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_cape_violet
{
	cull none
	{
		map models/wop_players/wren/l_cape_violet.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_skirt_moss
{
	cull none
	{
		map models/wop_players/wren/l_skirt_moss.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/l_cape_moss
{
	cull none
	{
		map models/wop_players/wren/l_cape_moss.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/glow_l_skirt
{
	cull none
	{
		map models/wop_players/wren/l_skirt.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/l_skirt.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_l_legs
{
	{
		map models/wop_players/wren/l_legs.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/l_legs.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_l_cape
{
	cull none
	{
		map models/wop_players/wren/l_cape.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/l_cape.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/u_pauldrons
{
	{
		map models/wop_players/wren/u_pauldrons.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
}

models/wop_players/wren/u_cape
{
	cull none
	{
		map models/wop_players/wren/u_cape.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/u_sword
{
	{
		map models/wop_players/wren/u_sword.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
}

models/wop_players/wren/u_cape_red
{
	cull none
	{
		map models/wop_players/wren/u_cape_red.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/u_cape_blue
{
	cull none
	{
		map models/wop_players/wren/u_cape_blue.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/u_cape_violet
{
	cull none
	{
		map models/wop_players/wren/u_cape_violet.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/u_cape_moss
{
	cull none
	{
		map models/wop_players/wren/u_cape_moss.jpg
		rgbGen lightingDiffuse
	}
}

models/wop_players/wren/glow_u_tunic
{
	{
		map models/wop_players/wren/u_tunic.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/u_tunic.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_u_gear
{
	{
		map models/wop_players/wren/u_gear.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/u_gear.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_u_pauldrons
{
	{
		map models/wop_players/wren/u_pauldrons.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/u_pauldrons.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_u_cape
{
	cull none
	{
		map models/wop_players/wren/u_cape.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/u_cape.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_u_sword
{
	{
		map models/wop_players/wren/u_sword.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/u_sword.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/h_helm
{
	{
		map models/wop_players/wren/h_helm.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
}

models/wop_players/wren/glow_h_face
{
	{
		map models/wop_players/wren/h_face.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/h_face.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_h_hair
{
	{
		map models/wop_players/wren/h_hair.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/h_hair.jpg
		blendFunc add
		rgbGen entity
	}
}

models/wop_players/wren/glow_h_ribbon
{
	{
		map models/wop_players/wren/h_ribbon.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/wop_players/wren/h_ribbon.jpg
		blendFunc add
		rgbGen entity
	}
}
