models/players/rivet/l_armour
{
	{
		map models/players/rivet/l_armour.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/l_armour_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/l_armour_red
{
	{
		map models/players/rivet/l_armour_red.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/l_armour_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/l_armour_blue
{
	{
		map models/players/rivet/l_armour_blue.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/l_armour_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_torso
{
	{
		map models/players/rivet/u_torso.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_torso_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_arms
{
	{
		map models/players/rivet/u_arms.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_arms_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_torso_red
{
	{
		map models/players/rivet/u_torso_red.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_torso_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_arms_red
{
	{
		map models/players/rivet/u_arms_red.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_arms_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_torso_blue
{
	{
		map models/players/rivet/u_torso_blue.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_torso_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/u_arms_blue
{
	{
		map models/players/rivet/u_arms_blue.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/u_arms_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/h_helmet
{
	{
		map models/players/rivet/h_helmet.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/h_helmet_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/h_bezel
{
	{
		map models/players/rivet/h_bezel.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
}

models/players/rivet/h_visor
{
	{
		map models/players/rivet/h_visor.jpg
		rgbGen lightingDiffuse
	}
	{
		map models/players/rivet/reflection.jpg
		tcGen environment
		blendFunc add
		rgbGen identity
	}
	{
		map models/players/rivet/h_visor_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/h_helmet_red
{
	{
		map models/players/rivet/h_helmet_red.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/h_helmet_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}

models/players/rivet/h_helmet_blue
{
	{
		map models/players/rivet/h_helmet_blue.jpg
		rgbGen lightingDiffuse
	}
	{
		map $whiteimage
		blendFunc GL_SRC_ALPHA GL_ONE
		rgbGen const ( 0.16 0.16 0.18 )
		alphaGen lightingSpecular
	}
	{
		map models/players/rivet/h_helmet_lamps.png
		blendFunc add
		rgbGen wave sin 0.4 0.2 0 0.6
	}
}
